"""Delivery sends each chat what it is owed, as fast as the flood limits allow."""
