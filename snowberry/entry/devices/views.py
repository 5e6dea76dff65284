from uuid import UUID

import segno
from allauth.account.adapter import get_adapter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.entry.devices import actions, pairing, queries, shapes
from snowberry.entry.models import DeviceSession
from snowberry.platform.api import rates
from snowberry.platform.api.views import address_of, documented, reply
from snowberry.players.access import required_account


class DevicesView(APIView):
    @documented("devices", shapes.Devices, rate=rates.DEVICES)
    def get(self, request: Request) -> Response:
        """The devices that are signed in to the account, with this one first."""
        devices = queries.devices_of(required_account(request), request.session.session_key)
        return reply(shapes.Devices(results=devices))


class DeviceView(APIView):
    @documented("sign_device_out", None, rate=rates.DEVICES)
    def delete(self, request: Request, device_id: UUID) -> Response:
        """Sign a device out at once. Its sockets close, and its reminders stop."""
        player = required_account(request)
        this_session = DeviceSession.objects.filter(session=request.session.session_key)
        is_current = this_session.filter(device=device_id).exists()
        actions.sign_out(player, device_id)
        if is_current:
            get_adapter().logout(request._request)
        return Response(status=204)


class PairingsView(APIView):
    @documented("pair_device", {201: shapes.DeviceCode}, rate=rates.DEVICE_CODES)
    def post(self, request: Request) -> Response:
        """Make a code that signs one other browser in, within five minutes."""
        made = pairing.make(required_account(request), str(request.session.session_key))
        url = address_of(request, made.path)
        rows = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
        return reply(shapes.DeviceCode(**made._asdict(), url=url, qr_code=rows), 201)

    @documented("withdraw_pairings", None, rate=rates.DEVICES)
    def delete(self, request: Request) -> Response:
        """End the codes that this device has made, and that nobody has used."""
        required_account(request)
        pairing.withdraw(str(request.session.session_key))
        return Response(status=204)
