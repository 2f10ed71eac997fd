"""What every route shares: the gate, exact JSON in and out, problem documents, and the API docs."""
