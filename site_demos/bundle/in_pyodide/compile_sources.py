"""Put bytecode beside every source in /output, valid wherever the two are unpacked."""

import compileall
import sys
from py_compile import PycInvalidationMode

mode = PycInvalidationMode.UNCHECKED_HASH
if not compileall.compile_dir("/output", quiet=1, invalidation_mode=mode):
    sys.exit("a module does not compile")
