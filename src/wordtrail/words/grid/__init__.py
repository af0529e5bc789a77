"""Boards, the paths on them, and how boards and words are typed."""
