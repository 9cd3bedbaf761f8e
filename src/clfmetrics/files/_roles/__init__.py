"""From a table to a reading: names nominate, values veto, and a tie is a question."""
