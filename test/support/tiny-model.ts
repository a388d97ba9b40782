import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const TYPES = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };
const TOKEN_TYPES = { normal: 1, unknown: 2, control: 3, byte: 6 };
const ALIGNMENT = 32;
const WIDTH = 64;

const uint32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const uint64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const float32 = (value: number) => Buffer.from(Float32Array.of(value).buffer);
const string = (text: string) => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);
const typed = (type: number, value: Buffer) => Buffer.concat([uint32(type), value]);
const list = (type: number, items: Buffer[]) =>
  typed(TYPES.array, Buffer.concat([uint32(type), uint64(items.length), ...items]));

/**
 * A one-layer Llama with seeded random weights, as a GGUF file. It knows nothing, but a real server can serve it.
 * Its tokens are single ASCII characters, so that whatever it says is valid text.
 */
export function tinyModel(): Buffer {
  const hex = (byte: number) => byte.toString(16).toUpperCase().padStart(2, '0');
  const tokens: [string, number][] = [
    ['<unk>', TOKEN_TYPES.unknown],
    ['<s>', TOKEN_TYPES.control],
    ['</s>', TOKEN_TYPES.control],
    ['▁', TOKEN_TYPES.normal],
    ...Array.from({ length: 128 }, (_, byte): [string, number] => [`<0x${hex(byte)}>`, TOKEN_TYPES.byte]),
  ];
  const count = (value: number) => typed(TYPES.uint32, uint32(value));
  const metadata = Object.entries({
    'general.architecture': typed(TYPES.string, string('llama')),
    'llama.context_length': count(2048),
    'llama.embedding_length': count(WIDTH),
    'llama.feed_forward_length': count(WIDTH),
    'llama.block_count': count(1),
    'llama.attention.head_count': count(1),
    'llama.attention.layer_norm_rms_epsilon': typed(TYPES.float32, float32(1e-5)),
    'tokenizer.ggml.model': typed(TYPES.string, string('llama')),
    'tokenizer.ggml.tokens': list(
      TYPES.string,
      tokens.map(([text]) => string(text)),
    ),
    'tokenizer.ggml.token_type': list(
      TYPES.int32,
      tokens.map(([, type]) => uint32(type)),
    ),
  });
  const squares = ['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'];
  const tensors = [
    ...['token_embd', 'output'].map((name) => ({ name, shape: [WIDTH, tokens.length] })),
    ...['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'].map((name) => ({ name, shape: [WIDTH] })),
    ...squares.map((name) => ({ name: `blk.0.${name}`, shape: [WIDTH, WIDTH] })),
  ];

  let weightCount = 0;
  const descriptions = tensors.flatMap(({ name, shape }) => {
    const offset = weightCount * Float32Array.BYTES_PER_ELEMENT;
    weightCount += shape.reduce((product, size) => product * size);
    return [string(`${name}.weight`), uint32(shape.length), ...shape.map(uint64), uint32(0), uint64(offset)];
  });
  const header = Buffer.concat([
    ...[Buffer.from('GGUF'), uint32(3), uint64(tensors.length), uint64(metadata.length)],
    ...metadata.flatMap(([key, value]) => [string(key), value]),
    ...descriptions,
  ]);
  const random = xoroshiro128plus(1);
  const weights = Float32Array.from({ length: weightCount }, () => uniformFloat32(random) - 0.5);
  const padding = Buffer.alloc((ALIGNMENT - (header.length % ALIGNMENT)) % ALIGNMENT);
  return Buffer.concat([header, padding, Buffer.from(weights.buffer)]);
}
