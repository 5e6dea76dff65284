from snowberry.entry.models.devices import DeviceSession as DeviceSession
from snowberry.entry.models.devices import OneTimeCode as OneTimeCode
from snowberry.entry.models.keys import CodeTry as CodeTry
from snowberry.entry.models.keys import UserHandle as UserHandle
from snowberry.entry.models.mail import Mail as Mail
