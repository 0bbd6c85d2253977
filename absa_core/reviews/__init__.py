"""A whole file of reviews: judging each, exporting the verdicts, and summing them up."""
