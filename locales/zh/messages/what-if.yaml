question: "{{name}}（{{role}}）：{{question}}，{{time}}"
time_format: "yyyy年M月d日 ccc HH:mm z"
anyone: { admin: 任一管理员, member: 任一成员, child: 任一孩子, guest: 任一访客 }
use: "使用{{tool}}"
read: "查看{{name}}（{{id}}）"
call: "对{{name}}（{{id}}）执行{{service}}"
effect: { allow: 允许, ask: 需要批准, deny: 拒绝 }
asks_self: 由本人确认
asks_admins: 交给管理员批准
because: "原因：{{why}}"
unseen: 对方完全看不到它。
protected: 它受保护：同时操作多个设备时会跳过它。
opaque: 它的部分行为无法检查，因此按高风险处理。
leads: "会导致：{{what}} → {{effect}}。{{why}}"
may_lead: "可能导致：{{what}} → {{effect}}。{{why}}"
outranked: "同样适用，但不起决定作用：规则{{id}}。{{rule}}"
dormant: "届时不生效：规则{{id}}。{{rule}}"
