name: Chinese
sign: '\p{Script=Han}'
weight: 1.6
space: ""
