"""Users' tables, SemEval XML and TREC lines, public data sets and the starter data."""
