heard: 🎤 “{{text}}”
voice_off: 还没有配置语音识别，我听不了语音。请打字告诉我。
voice_failed: 这条语音没能转成文字。请再试一次，或者打字告诉我。
voice_too_long: 这段录音太长了，请控制在 {{limit}} MB 以内。
voice_empty: 这条语音里我没听到内容。请再说一次，或者打字告诉我。
vision_off: 还没有配置视觉模型，我看不了图片。请用文字告诉我。
image_unreadable: 这种图片格式我读不了。请直接发照片，或者发 JPEG、PNG 文件。
