"""Binary Tree Right Side View: the kata, its mock interview and its tests."""
