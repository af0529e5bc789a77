"""Tables, migrations and every SQL statement. SQL is the only truth; memory is a cache of it."""
