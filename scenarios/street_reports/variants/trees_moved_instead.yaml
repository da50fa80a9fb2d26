# yaml-language-server: $schema=../../../schema/variant.schema.json
about: The reorganisation moved trees and missed bins, and left dumping where it was
angle: outdated_rule
facts:
  owners:
    value: {dumping: waste, tree: highways, bins: enforcement}
