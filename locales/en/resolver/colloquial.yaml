# For languages written without spaces: turns of speech, and how the grammar has them. Each pattern is a regular
# expression, replaced wherever it stands outside a name, in the order given. `$name` stands for an entry of `words`,
# `$device` and `$room` for any class or place of vocabulary.yaml. What comes out is acted on, so a replacement must
# never make an order of a remark, or drop a condition or a denial.
words: {}
replacements: []
