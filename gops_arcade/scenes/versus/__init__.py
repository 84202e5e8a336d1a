"""Games night: the lobby, people, head starts and tournaments."""
