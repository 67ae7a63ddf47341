from tests.servers import offline, serve

__all__ = ["offline", "serve"]
