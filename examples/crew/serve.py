"""Serves the crew to `baton simulate` on this machine only, each version at its own path.

python examples/crew/serve.py [PORT]
"""

import asyncio
import json
import sys
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer

from agents import set_trace_processors
from crew import make_crew, take_turn
from google.protobuf.json_format import MessageToDict
from openinference.instrumentation.openai_agents import OpenAIAgentsInstrumentor
from opentelemetry import context, propagate
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from scripted_model import ScriptedModel, care, intake

# The SDK uploads its traces to OpenAI unless its own processor is removed.
set_trace_processors([])
exporter = InMemorySpanExporter()
provider = TracerProvider()
provider.add_span_processor(SimpleSpanProcessor(exporter))
OpenAIAgentsInstrumentor().instrument(tracer_provider=provider)

VERSIONS = ("careful", "careless", "silent", "alarmist", "late", "inventive", "reckless")
CREWS = {
    f"/{version}": make_crew(
        ScriptedModel(partial(intake, fault=version)), ScriptedModel(partial(care, fault=version))
    )
    for version in VERSIONS
}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path not in CREWS:
            return self.send_error(404)
        # One turn runs at a time, so the exporter holds only this turn's spans.
        exporter.clear()
        token = context.attach(propagate.extract({"traceparent": request["traceparent"]}))
        try:
            reply = asyncio.run(take_turn(CREWS[self.path], request))
        finally:
            context.detach(token)
        spans = MessageToDict(encode_spans(exporter.get_finished_spans()))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(reply | spans).encode())
        return None

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    server = HTTPServer(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8765), Handler)
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
