"""What the companion takes on. Limits on the designs themselves are in `layerweld.limits`."""

from layerweld.limits import MEGABYTE

# Until it has proved that it holds the key, a connection may be any web page.
HANDSHAKE_SECONDS = 5.0
MAX_HANDSHAKE_BYTES = 16 * 1024
MAX_STRANGERS = 64

MAX_CONNECTIONS = 32
MAX_MESSAGE_BYTES = 128 * MEGABYTE  # Sketch exports about 3.6 kB for each leaf.

# Requests that are waiting or running, over all connections.
MAX_REQUESTS = 64
MAX_REQUEST_BYTES = 2 * MAX_MESSAGE_BYTES

BITMAP_SECONDS = 60.0
MAX_BITMAP_PIXELS = 512 * 512
MAX_CACHED_BITMAPS = 4096  # About 7 kB each.

MAX_COMPARED_PIXELS = 8_000_000
