"""`python -m hedgerow`, for when pip's scripts are not on the PATH."""

from _hedgerow.native import main

if __name__ == "__main__":
    raise SystemExit(main())
