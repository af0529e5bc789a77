"""REST and STOMP, both thin, over one set of operations; and the client's files."""
