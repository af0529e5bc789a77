"""`python -m wordtrail`, for where the script is not on PATH."""

from wordtrail.cli import main

main()
