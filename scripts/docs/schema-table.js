export function table(header, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

const MAX_CHOICES_SHOWN = 12;

function typeOf(schema) {
  if (Array.isArray(schema.type)) return schema.type.map((type) => typeOf({ ...schema, type })).join(' or ');
  if (schema.anyOf ?? schema.oneOf) return [...new Set((schema.anyOf ?? schema.oneOf).map(typeOf))].join(' or ');
  if ('const' in schema) return `\`${schema.const}\``;
  if (schema.enum?.length <= MAX_CHOICES_SHOWN) return schema.enum.map((choice) => `\`${choice}\``).join(', ');
  if (schema.type === 'array') return `list of ${typeOf(schema.items ?? {})}`;
  return { string: 'text', object: 'mapping', integer: 'whole number' }[schema.type] ?? schema.type ?? 'anything';
}

/** Each field of a JSON Schema, nested ones included, as `{ key, type, fallback, description }`. */
export function fieldsOf(schema, isLeaf = () => false, prefix = '') {
  const shape = schema.anyOf?.find(({ type }) => type !== 'null') ?? schema;
  if (shape.items) return fieldsOf(shape.items, isLeaf, `${prefix.slice(0, -1)}[].`);
  if (shape.additionalProperties?.properties) return fieldsOf(shape.additionalProperties, isLeaf, `${prefix}NAME.`);
  return Object.entries(shape.properties ?? {}).flatMap(([name, field]) => {
    const key = prefix + name;
    const below = isLeaf(key) ? [] : fieldsOf(field, isLeaf, `${key}.`);
    const description = field.description ?? field.anyOf?.[0]?.description ?? '';
    const fallback =
      field.default === undefined || field.type === 'object' ? '' : `\`${JSON.stringify(field.default)}\``;
    const isBareGroup = below.length > 0 && description === '';
    return [...(isBareGroup ? [] : [{ key, type: typeOf(field), fallback, description }]), ...below];
  });
}
