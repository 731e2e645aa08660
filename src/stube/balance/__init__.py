"""A verdict on an edition: `run` trains and plays, `measures` counts, `verdict` judges."""
