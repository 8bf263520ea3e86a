take = {"unsupported": "this SDK's high-level server takes a signature, and no JSON Schema"}
