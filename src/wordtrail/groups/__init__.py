"""Classes and clubs: their members, assignments, room and league."""
