"""The conversation, as a pure function: (session, intent) to (session, reply)."""
