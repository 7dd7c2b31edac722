"""Downloads a model and writes it as GGUF, with its chat template beside it, for llama.cpp builds that ship no converter.

Usage: python to_gguf.py MODEL OUT.gguf, where MODEL is HuggingFaceTB/SmolLM3-3B or ibm-granite/granite-3.3-2b-instruct
Needs: pip install gguf huggingface_hub ml_dtypes safetensors
"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  (teaches numpy bfloat16)
import numpy as np
from huggingface_hub import snapshot_download
from safetensors import safe_open

# Both templates, as published, drop tool calls from the history.
CALL = """{%- set given = call.function.arguments -%}
    {{- '{"name": "' + call.function.name + '", "arguments": ' + (given if given is string else given | tojson) + '}' -}}"""


def replaced(template, old, new):
    assert old in template, "The published template has changed"
    return template.replace(old, new)


def smollm3_template(folder):
    calls = (
        "{{- content -}}{%- for call in message.tool_calls or [] -%}{{- '<tool_call>\\n' -}}"
        + CALL
        + "{{- '\\n</tool_call>' -}}{%- endfor -%}{{- '<|im_end|>\\n' -}}"
    )
    template = (folder / "chat_template.jinja").read_text()
    ending = '{{- content.lstrip("\\n") + "<|im_end|>\\n" -}}'
    return "{%- set enable_thinking = false -%}" + replaced(template, ending, calls)


def granite_template(folder):
    """A system message of one's own also costs it the sentence that says how to call a tool."""
    template = json.loads((folder / "tokenizer_config.json").read_text())["chat_template"]
    how = "When a tool is required to answer the user's query, respond only with <|tool_call|> followed by a JSON list of tools used."
    assert how in template, "The published template has changed"
    system = "set system_message = messages[0]['content']"
    template = replaced(template, system, f'{system} + ("\\n{how}" if tools else "")')
    calls = (
        "(message['content'] or '') -}}{%- if message.tool_calls -%}{{- '<|tool_call|>[' -}}"
        "{%- for call in message.tool_calls -%}" + CALL + "{{- ']' if loop.last else ', ' -}}{%- endfor -%}{%- endif -%}{{- "
    )
    return replaced(replaced(template, "message['content'] + ", calls), "tojson(indent=4)", "tojson")


FAMILIES = {
    "smollm3": (gguf.MODEL_ARCH.SMOLLM3, "llama-bpe", smollm3_template),
    "granite": (gguf.MODEL_ARCH.GRANITE, "refact", granite_template),
}


def add_shape(writer, config):
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])
    if config["model_type"] == "granite":
        writer.add_attention_scale(config["attention_multiplier"])
        writer.add_embedding_scale(config["embedding_multiplier"])
        writer.add_residual_scale(config["residual_multiplier"])
        writer.add_logit_scale(config["logits_scaling"])


def add_vocabulary(writer, folder, splitter):
    tokenizer = json.loads((folder / "tokenizer.json").read_text())
    tokens = {at: (text, gguf.TokenType.NORMAL) for text, at in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        tokens[added["id"]] = (added["content"], kind)
    texts, kinds = zip(*(tokens[at] for at in range(len(tokens))))
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(splitter)
    writer.add_token_list(texts)
    writer.add_token_types(kinds)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)
    writer.add_add_bos_token(False)


def interleaved(weight, heads):
    """llama.cpp rotates neighbouring rows of a head, where transformers pairs its two halves."""
    return weight.reshape(heads, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)


def add_weights(writer, folder, config, architecture):
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for shard in sorted(folder.glob("*.safetensors")):
        with safe_open(shard, "np") as tensors:
            for name in tensors.keys():
                weight = tensors.get_tensor(name)
                weight = weight.astype(np.float32 if weight.ndim == 1 else np.float16)
                if (part := name.split(".")[-2]) in heads:
                    weight = interleaved(weight, heads[part])
                writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), weight)


def main(model, out):
    folder = Path(snapshot_download(model, allow_patterns=["*.json", "*.jinja", "model*.safetensors"]))
    config = json.loads((folder / "config.json").read_text())
    architecture, splitter, template = FAMILIES[config["model_type"]]
    Path(out).with_suffix(".jinja").write_text(template(folder))
    writer = gguf.GGUFWriter(out, config["model_type"])
    add_shape(writer, config)
    add_vocabulary(writer, folder, splitter)
    add_weights(writer, folder, config, architecture)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
