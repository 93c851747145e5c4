"""/forgetme: erasing a player, and saying so only once no file has them."""
