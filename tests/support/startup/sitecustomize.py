"""Python runs this as it starts, in each process whose clock `tests.support.clock` has moved."""

import os
import time
from importlib.util import find_spec

if find_spec("time_machine"):  # A system's own Python, as docker-compose uses, lacks it.
    import time_machine

    time_machine.travel(time.time() + float(os.environ["TEST_CLOCK_SHIFT"])).start()
    time.time()  # The moved clock runs only from its first reading.
