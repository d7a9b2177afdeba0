"""The computer in a boss fight. It learns what pieces do by trying them under the real rules, and names none."""
