"""Rove and Crown & Valor, as ways to travel the route."""
