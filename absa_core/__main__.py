from absa_core.cli import main

main()
