"""Calls to outside services, all inside one deadline."""
