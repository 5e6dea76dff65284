"""Compressing a frame once for a whole crowd, within the standard permessage-deflate (RFC 7692).

A live page is sent its whole state, which is nearly the same as in the frame before. The usual
compressor finds that too, but each socket has its own, which takes 300 KB and repeats the work of
all the others. Here a frame is compressed against the one before it and nothing else, so the
sockets that were sent the same two frames share the result.
"""

import functools
import zlib
from collections.abc import Sequence
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

SMALLEST_BYTES = 1500
"""A smaller frame, such as the answer to a move, fits in one packet as it is."""
_LEVEL = 3
"""The default level saves a further 40 bytes of a race's frame, and takes half as long again."""
_FLUSH_MARK = b"\x00\x00\xff\xff"


@functools.lru_cache(maxsize=64)
def _compress(text: bytes, before: bytes, window_bits: int) -> tuple[bytes, bytes]:
    """Also gives the text back, so that a crowd's sockets remember one copy of it."""
    compressor = zlib.compressobj(_LEVEL, wbits=-window_bits, zdict=before)
    compressed = compressor.compress(text) + compressor.flush(zlib.Z_SYNC_FLUSH)
    return compressed.removesuffix(_FLUSH_MARK), text


class _SharedDeflate(PerMessageDeflate):
    def __init__(self, agreed: PerMessageDeflate) -> None:
        # Told that neither side has a memory, the base class keeps no state for a socket.
        super().__init__(True, True, agreed.remote_max_window_bits, agreed.local_max_window_bits)
        self._peer_remembers = not agreed.local_no_context_takeover
        self._before = b""

    def encode(self, frame: Frame) -> Frame:
        if frame.opcode is not Opcode.TEXT or len(frame.data) < SMALLEST_BYTES:
            return frame
        compressed, text = _compress(bytes(frame.data), self._before, self.local_max_window_bits)
        if self._peer_remembers:
            self._before = text
        return Frame(Opcode.TEXT, compressed, rsv1=True)


class _Offer(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, _SharedDeflate(agreed)


class CompressingProtocol(WebSocketsSansIOProtocol):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conn.available_extensions = [_Offer(client_no_context_takeover=True)]
