"""The names that design tools give to layers, and those that designers do."""

from layerweld.design import LayerType

_Names = dict[LayerType, list[str]]

DEFAULT_NAMES: dict[str, _Names] = {
    "sketch": {
        LayerType.GROUP: ["Group"],
        LayerType.RECTANGLE: ["Rectangle"],
        LayerType.ELLIPSE: ["Oval"],
        LayerType.PATH: ["Path", "Path", "Shape", "Fill", "Stroke", "Line", "Rectangle", "Triangle", "Oval"],
        LayerType.BOOLEAN: ["Shape", "Shape", "Combined Shape", "Fill"],
        LayerType.IMAGE: ["Bitmap", "Image"],
        LayerType.INSTANCE: ["Symbol"],
    },
    "figma": {
        LayerType.GROUP: ["Group", "Frame"],
        LayerType.RECTANGLE: ["Rectangle"],
        LayerType.ELLIPSE: ["Ellipse"],
        LayerType.PATH: ["Vector", "Vector", "Vector", "Line", "Polygon", "Vector (Stroke)"],
        LayerType.BOOLEAN: ["Union", "Subtract", "Vector"],
        LayerType.IMAGE: ["image"],
        LayerType.INSTANCE: ["Component", "Icon"],
    },
    "chinese": {
        LayerType.GROUP: ["编组", "分组", "组"],
        LayerType.RECTANGLE: ["矩形", "矩形备份"],
        LayerType.ELLIPSE: ["椭圆形", "椭圆"],
        LayerType.PATH: ["路径", "路径", "形状", "直线", "三角形", "矩形", "Fill"],
        LayerType.BOOLEAN: ["形状", "形状结合", "合并形状"],
        LayerType.IMAGE: ["位图", "图片"],
        LayerType.INSTANCE: ["控件", "图标"],
    },
}

# English and then Chinese names for each role that a layer or folder can have.
ROLE_NAMES = {
    role: (english.split(), chinese.split())
    for role, english, chinese in [
        ("icon", "icon ic ico Icon Icons glyph svg Page-1", "图标 icon"),
        ("logo", "logo Logo brand logotype mark wordmark", "标志 logo"),
        (
            "illustration",
            "illustration Illustration undraw art graphic image img hero Artwork",
            "插画 插图 缺省图",
        ),
        ("backdrop", "bg BG background Background pattern waves shapes decoration", "背景 装饰 底纹"),
        ("plate", "bg BG Base background container Mask box border", "背景 底 蒙版"),
        ("bounds", "bounds Bounds frame ViewBox Rectangle Path bounding-box", "矩形 边界"),
        ("device", "iPhone phone device mockup Macbook browser", "手机 样机"),
        ("button", "button Button btn CTA action tag chip", "按钮 标签"),
        ("field", "input Input field search select dropdown form", "输入框 搜索框"),
        ("switch", "switch Switch toggle Toggle on off", "开关"),
        ("slider", "slider Slider progress Progress bar scroll steps", "进度条 滑块"),
        ("dots", "dots pagination PageControl indicator pager", "轮播点 分页"),
        ("rating", "stars rating Rating score", "评分 星级"),
        ("avatar", "avatar Avatar photo user profile picture thumbnail", "头像 图片"),
        ("badge", "badge Badge notification count dot", "角标 红点"),
        ("chart", "chart Chart graph Graph bars stats data", "图表 数据"),
        ("measure", "measure spec redline annotation padding spacing size note", "标注 间距"),
        ("table", "table Table grid lines calendar colors", "表格 列表"),
        ("item", "item Item row cell card Card list content section", "列表 卡片 内容 模块"),
        (
            "bar",
            "header nav Navbar toolbar TabBar StatusBar menu footer icons social top",
            "导航栏 标签栏 状态栏",
        ),
    ]
}

CHINESE_CHARACTERS = (
    "首页我的消息设置订单购物车搜索更多全部推荐商品详情立即支付确认取消登录分享收藏评价优惠会员服务"
)
PLAIN_TEXTS = ["Home", "Search", "Settings", "Sign in", "Continue", "Profile", "See all", "12:30", "$24.99"]
SIGNS = ["i", "i", "?", "?", "!", "+", "+", "×", "x", "$", "@", "✓", ">", "-", "f", "¥", *"\ue000" * 8]
