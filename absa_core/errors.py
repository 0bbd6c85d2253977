"""The errors a user can cause. The command line and the app show their message as it is."""


class AbsaError(Exception):
    """Something the user can put right. The message names the cause."""


class InputError(AbsaError, ValueError):
    """A text, an aspect or a setting that cannot be used."""


class DataError(AbsaError):
    """A file of reviews or labelled examples that cannot be read or used."""


class ModelError(AbsaError):
    """A model that is missing, damaged or unfit for the job."""


class RunError(AbsaError):
    """A training run that cannot start or did not finish."""
