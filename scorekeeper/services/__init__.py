"""What a user can do: one function each, and one transaction each."""
