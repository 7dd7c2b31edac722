sign: '\p{Script=Han}'
weight: 1.6
space: ""
signs_shared_with: [ja]
