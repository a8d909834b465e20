"""The edits that might mend an answer: single ones, and those that lead to a known right answer."""
