version: 1
policy: jaws
style: jaws
