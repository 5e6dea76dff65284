"""Runs a module with the clock moved: python -m tests.support.shifted SECONDS MODULE ARGUMENT…"""

import runpy
import sys
import time

import time_machine

_, seconds, *sys.argv = sys.argv
time_machine.travel(time.time() + float(seconds)).start()
runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
