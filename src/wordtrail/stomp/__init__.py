"""The server's side of STOMP 1.0 to 1.2: bytes in, requests out. It knows no game and no socket."""
