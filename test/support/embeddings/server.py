"""Serves a sentence-embedding model as OpenAI's /v1/embeddings, on loopback.

Usage: server.py MODEL_FOLDER [PORT [reversed]]. Prints its base URL when it is ready.
With `reversed`, components come in the opposite order, as if from another model.
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy
import onnxruntime
from tokenizers import Tokenizer

folder = sys.argv[1]
tokenizer = Tokenizer.from_file(f"{folder}/tokenizer.json")
tokenizer.no_padding()
tokenizer.enable_truncation(256)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
model = onnxruntime.InferenceSession(f"{folder}/onnx/model.onnx", options)


def embed(text):
    ids = numpy.array([tokenizer.encode(text).ids], dtype=numpy.int64)
    inputs = {"input_ids": ids, "attention_mask": numpy.ones_like(ids), "token_type_ids": numpy.zeros_like(ids)}
    mean = model.run(None, inputs)[0][0].mean(axis=0)
    return (mean / numpy.linalg.norm(mean)).tolist()[:: -1 if "reversed" in sys.argv else 1]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        texts = [request["input"]] if isinstance(request["input"], str) else request["input"]
        if self.path != "/v1/embeddings":
            return self.answer(404, {"error": {"message": "Not found"}})
        if not 0 < len(texts) <= 2048 or not all(texts):
            return self.answer(400, {"error": {"message": "'input' takes 1 to 2048 strings, none empty"}})
        data = [{"object": "embedding", "index": at, "embedding": embed(text)} for at, text in enumerate(texts)]
        self.answer(200, {"object": "list", "model": request["model"], "data": data})

    def answer(self, status, value):
        body = json.dumps(value).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[2]) if len(sys.argv) > 2 else 0), Handler)
print(f"http://127.0.0.1:{server.server_port}/v1", flush=True)
server.serve_forever()
