"""Parameter names that the SDK or pydantic also has a use for."""


def protocol_names(name: str, arguments: int, ctx: int, context: int, self: int, title: int):
    return repr([name, arguments, ctx, context, self, title])


def model_methods(schema: str, json: int, copy: int, validate: int, model_dump: int):
    return repr([schema, json, copy, validate, model_dump])


def model_attribute(model_config: str):
    return repr([model_config])
