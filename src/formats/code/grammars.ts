/** The syntax nodes of one tree-sitter grammar that matter for tracing. */
export interface Grammar {
  name: string;
  extensions: string[];
  /** Declarations whose name is a type's. */
  types: string[];
  /** Declarations whose name is a method's or a function's. */
  methods: string[];
  /** Imports and the like, which say where code lies and not what it does. */
  ignored: string[];
}

const SCRIPT = {
  types: [
    'class_declaration',
    'abstract_class_declaration',
    'interface_declaration',
    'enum_declaration',
    'type_alias_declaration',
  ],
  methods: [
    'function_declaration',
    'generator_function_declaration',
    'function_expression',
    'arrow_function',
    'method_definition',
    'method_signature',
    'abstract_method_signature',
  ],
  ignored: ['import_statement'],
};

/** The C++ grammar also reads C. */
export const GRAMMARS: readonly Grammar[] = [
  { name: 'typescript', extensions: ['ts', 'mts', 'cts'], ...SCRIPT },
  { name: 'tsx', extensions: ['tsx'], ...SCRIPT },
  { name: 'javascript', extensions: ['js', 'jsx', 'mjs', 'cjs'], ...SCRIPT },
  {
    name: 'java',
    extensions: ['java'],
    types: ['class_declaration', 'interface_declaration', 'enum_declaration', 'record_declaration'],
    methods: ['method_declaration'],
    ignored: ['package_declaration', 'import_declaration'],
  },
  {
    name: 'c-sharp',
    extensions: ['cs'],
    types: [
      'class_declaration',
      'interface_declaration',
      'enum_declaration',
      'record_declaration',
      'struct_declaration',
    ],
    methods: ['method_declaration', 'local_function_statement'],
    ignored: ['using_directive'],
  },
  {
    name: 'python',
    extensions: ['py', 'pyi'],
    types: ['class_definition'],
    methods: ['function_definition'],
    ignored: ['import_statement', 'import_from_statement'],
  },
  {
    name: 'go',
    extensions: ['go'],
    types: ['type_spec'],
    methods: ['function_declaration', 'method_declaration', 'method_elem'],
    ignored: ['package_clause', 'import_declaration'],
  },
  {
    name: 'cpp',
    extensions: ['c', 'h', 'cc', 'cpp', 'cxx', 'hh', 'hpp', 'hxx'],
    types: ['class_specifier', 'struct_specifier', 'union_specifier', 'enum_specifier', 'type_definition'],
    methods: ['function_declarator'],
    ignored: ['preproc_include', 'using_declaration'],
  },
];

export const grammarFile = ({ name }: Grammar): string => `tree-sitter-${name}.wasm`;

export function grammarFor(fileName: string): Grammar | undefined {
  const extension = /\.(\w+)$/.exec(fileName)?.[1]?.toLowerCase() ?? '';
  return GRAMMARS.find(({ extensions }) => extensions.includes(extension));
}
