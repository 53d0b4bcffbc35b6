"""The socket: a consumer for each connection, and one hub a process that feeds them all."""
