"""Everything that differs between mcp 1.x and 2.x. `sdk` is the one that is installed."""

import mcp

from assay_adapter.sdk.interface import Major

sdk: Major
if hasattr(mcp, "Client"):
    from assay_adapter.sdk.v2 import V2

    sdk = V2()
else:
    from assay_adapter.sdk.v1 import V1

    sdk = V1()
