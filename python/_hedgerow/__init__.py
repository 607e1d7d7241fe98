"""The compiled part of Hedgerow. It is internal: use the package `hedgerow`."""
