"""Who changed what, and undoing it. Services write to `log`; the `of_*` files say what each kind means."""
