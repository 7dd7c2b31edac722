# Words in a device search that need not match anything, besides the common words of search.yaml.
fillers: 家, 家里, 家中, 全屋, 屋里, 室内, 里, 房间, 各, 每, 所有, 全部, 当前, 现在, 状态, 情况, 多少, 智能, 查, 看, 查询, 一下
