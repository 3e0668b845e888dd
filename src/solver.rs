//! Reasoning about a board.
