"""AppTest runs a script, and `app.py` only defines the app."""

from app import main

main()
